package dev.ritualist.imports;

import java.util.List;

/** Characters of our own, in the shapes that other programs write. */
public final class Fixtures {
    public static final String HEPHAISTOS = """
            {'version':{'major':1,'minor':8},'type':'character','name':'Zoë Quill','race':{'name':'Android'},
             'conditions':{'shaken':{'active':false},'flatFooted':{'active':false}},
             'abilityScores':{'strength':{'total':8},'dexterity':{'total':14},'constitution':{'total':10},
              'intelligence':{'total':12},'wisdom':{'total':18},'charisma':{'total':10}},
             'skills':[{'skill':'Mysticism','name':null,'total':12,'ranks':5,'bonuses':[]},
              {'skill':'Life Science','name':null,'total':1,'ranks':0},{'skill':'Profession','name':'Tea Seller','total':8,'ranks':1}],
             'vitals':{'temporary':2,'stamina':{'max':31,'damage':9},'health':{'max':35,'damage':0},'resolve':{'max':6,'damage':1}},
             'resistances':{'dr':{},'er':{'cold':{'value':5}},'sr':0},
             'saves':{'fortitude':{'total':3},'reflex':{'total':3},'will':{'total':10}},
             'classes':[{'name':'Soldier','levels':1,'spells':[]},
              {'name':'Mystic','levels':4,'spellsPerDay':[-1,4,4,0,0,0,0],'spellsUsed':[0,2],
               'spells':[{'name':'Glow','level':[{'class':'Technomancer','level':1},{'class':'Mystic','level':0}]},
                {'name':'Mend Flesh','level':[{'class':'Mystic','level':1},{'class':'Mystic','level':2},{'class':'Mystic','level':3}]}]}],
             'credits':740,'additionalSpells':[{'name':'Spark'}]}
            """;

    public static final String FOUNDRY_STARFINDER = """
            {'name':'Oru','type':'character','system':{
              'abilities':{'str':{'base':10},'dex':{'base':12},'con':{'base':10},'int':{'base':15},'wis':{'base':12},'cha':{'base':11}},
              'attributes':{'hp':{'value':20,'max':29},'sp':{'value':25,'max':25},'rp':{'value':7,'max':7}},
              'conditions':{'shaken':true,'prone':false},'currency':{'credit':55},'modifiers':[],
              'skills':{'mys':{'ability':'wis','ranks':5,'value':3,'misc':1},'lsc':{'ability':'int','ranks':2,'value':3},
               'phs':{'ability':'int','ranks':0,'value':3},'acr':{'ability':'dex','ranks':1,'value':0,'hasArmorCheckPenalty':true},
               'pro1':{'ability':'cha','ranks':1,'value':3,'subname':'DJ'}},
              'spells':{'spell1':{'perClass':{'technomancer':{'value':4}}},'spell2':{'perClass':{'technomancer':{'value':3}}}}},
             'items':[
              {'name':'Technomancer','type':'class','system':{'levels':5,'kas':'int','hp':{'value':5},'sp':{'value':5},'fort':'slow','ref':'slow','will':'fast'}},
              {'name':'Glimmerkin','type':'race','system':{'hp':{'value':4},'abilityMods':{'parts':[[2,'int'],[-2,'con']]}}},
              {'name':'Tinker','type':'theme','system':{'abilityMod':{'ability':'cha','mod':1}}},
              {'name':'Level 5','type':'asi','system':{'abilities':{'int':true,'con':true,'dex':true,'wis':true}}},
              {'name':'Brain Chip','type':'augmentation','system':{'modifiers':[
               {'enabled':true,'modifierType':'constant','type':'untyped','effectType':'ability-score','valueAffected':'int','modifier':'2'}]}},
              {'name':'Lore','type':'feat','system':{'modifiers':[
               {'enabled':true,'modifierType':'constant','type':'insight','effectType':'skill','valueAffected':'mys','modifier':'lookupRange(@classes.technomancer.levels, 0, 3, 1, 6, 2)'},
               {'enabled':true,'modifierType':'constant','type':'insight','effectType':'skill','valueAffected':'mys','modifier':'3'},
               {'enabled':true,'modifierType':'formula','type':'untyped','effectType':'skill','valueAffected':'mys','modifier':'4'},
               {'enabled':true,'modifierType':'constant','type':'untyped','effectType':'skill-ranks','valueAffected':'lsc','modifier':'@details.level.value'}]}},
              {'name':'Shaken','type':'feat','system':{'modifiers':[
               {'enabled':true,'modifierType':'constant','type':'untyped','effectType':'all-skills','modifier':'-2'}]}},
              {'name':'Ring','type':'magic','system':{'equippable':true,'equipped':true,'modifiers':[
               {'enabled':true,'modifierType':'constant','type':'enhancement','effectType':'save','valueAffected':'lowest','modifier':1}]}},
              {'name':'Plate','type':'equipment','system':{'equipped':true,'armor':{'type':'heavy','acp':-2},'container':{'contents':[{'id':'u1'}]}}},
              {'_id':'u1','name':'Heat Sink','type':'upgrade','system':{'modifiers':[
               {'enabled':true,'modifierType':'constant','type':'untyped','effectType':'energy-resistance','valueAffected':'fire','modifier':'5'}]}},
              {'name':'Static Burst','type':'spell','system':{'level':2}},
              {'name':'Glimmer','type':'spell','system':{'level':0,'preparation':{'mode':'innate'}}}]}
            """;

    public static final String SHADOWDARKLINGS = """
            {'name':'Mirèn','stats':{'STR':3,'DEX':9,'CON':12,'INT':20,'WIS':10,'CHA':15},'ancestry':'Elf','class':'Wizard','level':3,
             'maxHitPoints':9,'gold':12,'silver':25,'copper':60,'attacks':[],
             'bonuses':[{'name':'FarSight','bonusName':'Plus1ToCastingSpells','bonusTo':'Spellcasting'},
              {'name':'Spell: Wizard, Tier 2, Spell 1','bonusName':'Glass Door','bonusTo':'Tier:2, Spell:1'},
              {'name':'LearnExtraSpell','bonusName':'Alarm','bonusTo':'PickExtraSpell'},
              {'name':'AdvOnCastOneSpell','bonusName':'Sleep','bonusTo':'AdvOnCastOneSpell'}],
             'magicItems':[{'name':'Scroll of Web'},{'name':'Boots of Hush'}],
             'spellsKnown':'Alarm, Sleep'}
            """;

    public static final String FOUNDRY_SHADOWDARK = """
            {'name':'Brother Ulm','type':'Player','system':{'level':{'value':1},'class':'Compendium.shadowdark.classes.Item.oZWzXx1WRLg286zD',
              'abilities':{'str':{'value':12},'dex':{'value':8},'con':{'value':10},'int':{'value':10},'wis':{'value':14},'cha':{'value':13}},
              'attributes':{'hp':{'value':5,'max':6}},'coins':{'gp':30,'sp':0,'cp':0}},
             'items':[
              {'name':'Wise','type':'Talent','effects':[{'changes':[{'key':'system.abilities.wis.value','mode':2,'value':'2'}]}]},
              {'name':'Hale','type':'Talent','effects':[{'changes':[{'key':'system.attributes.hp.max','mode':2,'value':'2'}]}]},
              {'name':'Devout','type':'Talent','effects':[{'changes':[{'key':'system.roll.spell.bonus.all','mode':2,'value':'1'},
               {'key':'system.roll.spell.advantage.cure-wounds','mode':2,'value':'1'},{'key':'system.spellcasting.classes','mode':2,'value':'priest'}]},
               {'disabled':true,'changes':[{'key':'system.roll.spell.bonus.all','mode':2,'value':'5'}]}]},
              {'name':'Cure Wounds','type':'Spell','system':{'tier':1,'lost':true}},
              {'name':'Salt Circle','type':'Spell','system':{'tier':1,'lost':false,'range':'close','duration':{'type':'rounds','value':'3'}}}]}
            """;

    public static final String PATHBUILDER = """
            {'success':true,'build':{'name':'Ysé','class':'Cleric','ancestry':'Dwarf','level':5,
             'attributes':{'ancestryhp':10,'classhp':8,'bonushp ':2,'bonushpPerLevel':1},
             'abilities':{'str':16,'dex':9,'con':14,'int':12,'wis':19,'cha':8},
             'proficiencies':{'perception':4,'fortitude':4,'reflex':2,'will':4,'unarmored':2,'acrobatics':0,'arcana':0,'athletics':2,'crafting':0,
              'deception':0,'diplomacy':0,'intimidation':0,'medicine':2,'nature':0,'occultism':0,'performance':0,'religion':4,'society':0,
              'stealth':0,'survival':0,'thievery':0},
             'mods':{'Religion':{'Item Bonus':1}},'lores':[['Deep Roads',2]],'feats':[['Reach Spell',null,'Class Feat',2]],'specials':[],
             'specificProficiencies':{},'rituals':['Rune Trap'],'resistances':['poison 2'],'money':{'pp':1,'gp':4,'sp':20,'cp':0},'armor':[],
             'spellCasters':[
              {'name':'Cleric','magicTradition':'divine','spellcastingType':'prepared','ability':'wis','proficiency':2,'perDay':[5,3,3,2,0,0,0,0,0,0,0],
               'spells':[{'spellLevel':0,'list':['Light']},{'spellLevel':1,'list':['Fear','Fear']},{'spellLevel':3,'list':['Fear']}],'prepared':[]},
              {'name':'Cleric Font','magicTradition':'divine','spellcastingType':'prepared','ability':'wis','proficiency':2,'perDay':[0,0,0,1],
               'spells':[{'spellLevel':3,'list':['Heal']}]},
              {'name':'Stone Gift','magicTradition':'primal','spellcastingType':'prepared','ability':'cha','proficiency':2,'innate':true,'perDay':[0,2],
               'spells':[{'spellLevel':1,'list':['Pebble Skin']}]}],
             'focusPoints':1,'focus':{'divine':{'wis':{'proficiency':2,'itemBonus':0,'focusCantrips':[],'focusSpells':['Ember Word']}}},
             'acTotal':{'acTotal':21}}}
            """;

    public static final String FOUNDRY_SECOND = """
            {'name':'Tamsin','type':'character','system':{'abilities':null,'details':{'level':{'value':7},'keyability':{'value':'str'}},
              'attributes':{'hp':{'value':40}},'resources':{'focus':{'value':0}},'skills':{'arcana':{'rank':2}},
              'build':{'attributes':{'boosts':{'1':['int','dex','con','wis'],'5':['int','dex','con','wis'],'10':['int','dex','con','wis']}}}},
             'items':[
              {'name':'Elf','type':'ancestry','system':{'hp':6,'boosts':{'0':{'value':['dex']},'1':{'value':['int']},'2':{'value':['cha','wis'],'selected':'cha'}},
               'flaws':{'0':{'value':['con']}}}},
              {'name':'Clerk','type':'background','system':{'boosts':{'0':{'value':['int','wis'],'selected':'int'},'1':{'value':['dex','wis'],'selected':'wis'}},
               'trainedSkills':{'value':['society']}}},
              {'name':'Wizard','type':'class','system':{'hp':6,'keyAbility':{'value':['int']},'perception':1,'spellcasting':1,
               'savingThrows':{'fortitude':1,'reflex':1,'will':2},'defenses':{'unarmored':1,'light':1},'trainedSkills':{'value':['arcana']}}},
              {'name':'Ledger Lore','type':'lore','system':{'proficient':{'value':1}}},
              {'name':'Adept','type':'feat','system':{'subfeatures':{'proficiencies':{'spellcasting':{'rank':2},'reflex':{'rank':2}}},'rules':[
               {'key':'ChoiceSet','flag':'pick','selection':'stealth'},
               {'key':'ActiveEffectLike','mode':'upgrade','path':'system.skills.{item|flags.pf2e.rulesSelections.pick}.rank','value':'ternary(gte(@actor.level,5),2,1)'},
               {'key':'ActiveEffectLike','mode':'upgrade','path':'system.skills.nature.rank','value':1,'predicate':['class:druid']},
               {'key':'FlatModifier','selector':'hp','value':'@actor.level'},
               {'key':'FlatModifier','selector':'arcana','type':'circumstance','value':4,'predicate':['action:aid']},
               {'key':'Resistance','type':'cold','value':'floor(@actor.level / 2)'}]}},
              {'name':'Counterspell (Prepared)','type':'feat','system':{}},
              {'name':'Cap','type':'equipment','system':{'usage':{'value':'wornheadwear'},'traits':{'value':['invested']},
               'equipped':{'carryType':'worn','inSlot':true,'invested':true},'rules':[{'key':'FlatModifier','selector':'arcana','type':'item','value':1}]}},
              {'name':'Lens','type':'equipment','system':{'usage':{'value':'held-in-one-hand'},'equipped':{'carryType':'stowed'},
               'rules':[{'key':'FlatModifier','selector':'arcana','type':'item','value':2}]}},
              {'name':'Coat','type':'armor','system':{'category':'light','acBonus':2,'dexCap':2,'strength':1,'checkPenalty':-1,
               'runes':{'potency':1,'resilient':1},'equipped':{'carryType':'worn','inSlot':true}}},
              {'name':'Gold Pieces','type':'treasure','system':{'category':'coin','quantity':17,'price':{'value':{'gp':1}}}},
              {'name':'Drained','type':'condition','system':{'slug':'drained','value':{'value':1}}},
              {'name':'Wand of Fear','type':'consumable','system':{'category':'wand','uses':{'value':0},'spell':{'system':{'level':{'value':1}}}}},
              {'_id':'e1','name':'Book','type':'spellcastingEntry','system':{'prepared':{'value':'prepared'},'tradition':{'value':'arcane'},
               'ability':{'value':'int'},'proficiency':{'value':0},
               'slots':{'slot0':{'max':5,'prepared':[]},'slot2':{'max':3,'prepared':[{'id':'s1','expended':true},{'id':'s1'},{'id':null}]}}}},
              {'_id':'e2','name':'School','type':'spellcastingEntry','system':{'prepared':{'value':'focus'},'tradition':{'value':'arcane'},'ability':{'value':'int'}}},
              {'_id':'e3','name':'Staff of Frost','type':'spellcastingEntry','system':{'prepared':{'value':'spontaneous'}}},
              {'_id':'s1','name':'Fear','type':'spell','system':{'level':{'value':1},'location':{'value':'e1'}}},
              {'_id':'s2','name':'Force Bolt','type':'spell','system':{'level':{'value':1},'location':{'value':'e2'},'traits':{'value':['focus']}}},
              {'_id':'s3','name':'Rime','type':'spell','system':{'level':{'value':1},'location':{'value':'e3'}}},
              {'_id':'s4','name':'Rune Trap','type':'spell','system':{'level':{'value':3},'ritual':{}}}]}
            """;

    public static final List<String> ALL =
            List.of(HEPHAISTOS, FOUNDRY_STARFINDER, SHADOWDARKLINGS, FOUNDRY_SHADOWDARK, PATHBUILDER, FOUNDRY_SECOND);

    private Fixtures() {}
}
